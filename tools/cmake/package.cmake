# Installs the program and its manual, and has CPack make a .deb.

# The program writes its own man page and completion, from the tables that parse its arguments.
add_custom_command(OUTPUT gridsmith.1 gridsmith.bash
  COMMAND gridsmith_cli manual --man gridsmith.1 --bash gridsmith.bash
  DEPENDS gridsmith_cli VERBATIM)
add_custom_target(gridsmith_manual ALL DEPENDS gridsmith.1 gridsmith.bash)

install(TARGETS gridsmith_cli)
install(FILES ${PROJECT_BINARY_DIR}/gridsmith.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${PROJECT_BINARY_DIR}/gridsmith.bash RENAME gridsmith
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES README.md TYPE DOC)
install(DIRECTORY docs corpus TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Gridsmith project")
set(CPACK_PACKAGE_DESCRIPTION
  "Makes logic puzzles with exactly one solution, grades how hard people find\n"
  "them, keeps them in an SQLite corpus and lays them out as books in PDF.\n"
  "The package holds the program and the C++ library.")
string(JOIN "" CPACK_PACKAGE_DESCRIPTION ${CPACK_PACKAGE_DESCRIPTION})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The fonts, and the libraries that are loaded at run time.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS
  fonts-lato fonts-noto-core fonts-sil-andika fonts-vollkorn
  libcairo2 libgdk-pixbuf-2.0-0 libglib2.0-0 "libpangocairo-1.0-0 (>= 1.50)" librsvg2-2)
# Fonts for Chinese, Japanese and Korean, pure black, then what linking with the library takes.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-noto-cjk ghostscript
  libabsl-dev libcmark-dev libexpat1-dev libpng-dev
  libsqlite3-dev libtbb-dev libtomlplusplus-dev libxxhash-dev pkg-config)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, singular-modules, singular-ui, xdg-utils")
include(CPack)
