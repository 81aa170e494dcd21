#include "print/ghostscript.h"

#include <cerrno>
#include <cstring>
#include <filesystem>

#include "algebra/process.h"
#include "core/input.h"
#include "core/output.h"
#include "print/glib.h"
#include "print/ink_limit.h"

namespace gridsmith::internal::print {
namespace {

using Arguments = std::vector<std::string>;

/// Runs `gs` in a temporary folder of its own, as it leaves its files behind when it is stopped.
class Ghostscript {
 public:
  explicit Ghostscript(const Budget& budget, std::string_view purpose = "pure black")
      : budget_(budget), purpose_(purpose) {
    if (mkdtemp(folder_.data()) == nullptr) {
      fail("cannot make a temporary folder: ", std::strerror(errno));
    }
  }
  Ghostscript(const Ghostscript&) = delete;
  Ghostscript& operator=(const Ghostscript&) = delete;
  ~Ghostscript() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
  }

  std::string path(std::string_view name) const { return cat(folder_, "/", name); }

  /// What it prints.
  std::string run(const Arguments& arguments, const std::string& input = "") const {
    constexpr double kMostSeconds = 1800;
    constexpr std::string_view kDone = "finished";
    // A PDF's id depends on its path, and PDF/X must have a date. Both are fixed, for the same
    // bytes.
    Arguments command = {"env",    "--chdir=" + folder_,         "--unset=GS_OPTIONS", "TMPDIR=.",
                         "TZ=UTC", "SOURCE_DATE_EPOCH=946684800"};
    command.insert(command.end(), {"gs", "-q", "-dSAFER", "-dBATCH", "-dNOPAUSE"});
    command.insert(command.end(), arguments.begin(), arguments.end());
    // The word is printed only if all before it went well.
    command.insert(command.end(), {"-c", cat("(", kDone, ") print")});
    const auto [end, output, seconds] = run_process(command, input, kMostSeconds, budget_);
    if (end == ProcessResult::End::kNotStarted) {
      fail(purpose_, " needs Ghostscript, and there is no gs on the PATH: install ghostscript");
    }
    if (end == ProcessResult::End::kTimedOut) fail("Ghostscript did not finish in time");
    const size_t done = output.rfind(kDone);
    if (done == std::string::npos) fail("Ghostscript failed: ", trimmed(output));
    return output.substr(0, done);
  }

  /// Images keep every pixel. `options` may end in PostScript, which runs before `input`.
  std::string write_pdf(const std::string& input, const Arguments& options) const {
    Arguments arguments = {"-sDEVICE=pdfwrite",
                           "-sOutputFile=out.pdf",
                           "-dPDFSTOPONERROR",
                           "-dAutoRotatePages=/None",
                           "-dAutoFilterColorImages=false",
                           "-dAutoFilterGrayImages=false",
                           "-dColorImageFilter=/FlateEncode",
                           "-dGrayImageFilter=/FlateEncode"};
    arguments.insert(arguments.end(), options.begin(), options.end());
    arguments.insert(arguments.end(), {"-f", "/dev/stdin"});
    const std::string said = run(arguments, input);
    std::string pdf = file_bytes(path("out.pdf"), "Ghostscript's output", 4000);
    if (!trimmed(pdf).ends_with("%%EOF")) fail("Ghostscript did not write a whole PDF: ", said);
    return pdf;
  }

 private:
  const Budget& budget_;
  std::string_view purpose_;
  std::string folder_ = std::filesystem::temp_directory_path() / "gridsmith-XXXXXX";
};

/// A PDF text string of the start of `text`. It is in hexadecimal, so none of it can be run.
std::string hex_text(const std::string& text) {
  constexpr int kMostLetters = 200;
  const auto valid = freed_by(g_free, g_utf8_make_valid(text.data(), std::ssize(text)));
  std::string hex = "<FEFF";
  const auto add = [&](gunichar unit) { hex += cat(absl::Hex(unit, absl::kZeroPad4)); };
  const char* at = valid.get();
  for (int count = 0; *at != 0 && count < kMostLetters;
       ++count, at = g_utf8_offset_to_pointer(at, 1)) {
    const gunichar letter = g_utf8_get_char(at);
    if (letter > 0xFFFF) add(0xD800 + ((letter - 0x10000) >> 10));
    add(letter > 0xFFFF ? 0xDC00 + (letter & 0x3FF) : letter);
  }
  return hex + ">";
}

/// The printing condition is a registered one, so the file needs no ICC profile. The policy makes
/// Ghostscript stop at what PDF/X forbids, where it would otherwise write a plain PDF.
Arguments as_pdf_x(Arguments options, const std::string& title, double bleed) {
  const std::string side = cat(bleed, " ");
  const std::string marks =
      cat("<< /PDFXTrimBoxToMediaBoxOffset [", side, side, side, side,
          "] /PDFXSetBleedBoxToMediaBox true >> setpagedevice "
          "[/GTS_PDFXVersion (PDF/X-1:2001) /GTS_PDFXConformance (PDF/X-1a:2001) /Trapped /False "
          "/Title ",
          hex_text(title.empty() ? "Untitled" : title),
          " /DOCINFO pdfmark "
          "[{Catalog} << /OutputIntents [<< /Type /OutputIntent /S /GTS_PDFX /Info (SWOP) "
          "/OutputConditionIdentifier (CGATS TR 001) /RegistryName (http://www.color.org) >>] >> "
          "/PUT pdfmark");
  options.insert(options.end(), {"-dPDFX", "-dPDFACompatibilityPolicy=2", "-c", marks});
  return options;
}

}  // namespace

void require_ghostscript(std::string_view purpose) {
  Ghostscript(Budget(), purpose).run({"-dNODISPLAY"});
}

std::string pure_black_pdf(const std::string& pdf, const Budget& budget) {
  return Ghostscript(budget).write_pdf(
      pdf, {"-sColorConversionStrategy=Gray", "-dCompatibilityLevel=1.4", "-dOmitInfoDate",
            "-dOmitID", "-dOmitXMP"});
}

std::string black_pdf_x(const std::string& pdf, const std::string& title, const Budget& budget) {
  return Ghostscript(budget).write_pdf(pdf, as_pdf_x({"-sColorConversionStrategy=Gray"}, title, 0));
}

std::string cmyk_pdf_x(const std::string& eps, const std::string& title, double bleed,
                       double most_ink, const Budget& budget) {
  const Ghostscript gs(budget, "CMYK");
  // Ghostscript has no setting for the ink, so it gets a changed copy of its own profiles.
  const std::string profiles =
      gs.run({"-dNODISPLAY", "-c", "currentuserparams /ICCProfilesDir get print"});
  const std::string cmyk = file_bytes(profiles + "default_cmyk.icc", "an ICC profile", 10);
  Output(gs.path("default_cmyk.icc")).commit(with_ink_limit(cmyk, most_ink));
  std::filesystem::copy(
      profiles, gs.path(""),
      std::filesystem::copy_options::skip_existing | std::filesystem::copy_options::recursive);
  const Arguments options = {"-sColorConversionStrategy=CMYK", "-sICCProfilesDir=./", "-dEPSCrop"};
  return gs.write_pdf(eps, as_pdf_x(options, title, bleed));
}

}  // namespace gridsmith::internal::print
