// As gridsmith/recipe.h and gridsmith/preview.h have them.

interface RecipeKey {
  name: string;
  table: string;
  section: number;
}

interface RecipeField {
  key: RecipeKey;
  group: string;
  label: string;
  type: "text" | "paragraphs" | "number" | "flag" | "choice" | "colour" | "path";
  usual: string;
  help: string;
  choices: { value: string; label: string }[];
  value: string | null;
}

interface RecipeForm {
  /** Fingerprints of the file, and of each section's values. */
  revision: string;
  sections: string[];
  fields: RecipeField[];
}

interface RecipeEdit extends Partial<RecipeKey> {
  edit: "set" | "add" | "remove" | "move";
  /** Empty to remove the key. */
  value?: string;
  to?: number;
  /** What the user saw when making it. */
  was?: string | null;
  sections?: string[];
}

interface BookFault {
  key: RecipeKey;
  message: string;
}

interface BookOutline {
  edition: string;
  pages: number;
  puzzles: number;
  remarks: string[];
  faults: BookFault[];
  contents: { title: string; page: number }[];
  ids: string[];
  hasCover: boolean;
  isLocked: boolean;
  dropped: number;
}

interface BookPage {
  width: number;
  height: number;
  /** A data URL. */
  picture: string;
  puzzles: { number: number; x: number; y: number; width: number; height: number }[];
}
