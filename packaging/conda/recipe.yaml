# `./run conda` builds this. It first unpacks libcsv and QCustomPlot, which conda-forge lacks, in build/conda.
context:
  version: "0.3.0"

recipe:
  name: logodds
  version: ${{ version }}

source:
  - path: ../..
  - { path: ../../build/conda/libcsv, target_directory: vendored/libcsv, use_gitignore: false }
  - { path: ../../build/conda/qcustomplot, target_directory: vendored/qcustomplot, use_gitignore: false }

outputs:
  - staging:
      name: programs
    build:
      script: bash packaging/conda/build.sh
    requirements:
      build: ["${{ compiler('c') }}", "${{ compiler('cxx') }}", cmake, ninja, pkg-config]
      host: [cli11, eigen, fmt, libarchive, libboost-headers, libgl-devel, libgomp, libhwy, nlohmann_json, pugixml,
             qt6-main, utfcpp, xxhash, zlib]

  - package:
      name: logodds-cli
    inherit: programs
    build:
      files: [bin/logodds-cli, share/man/man1/logodds-cli.1.gz, share/bash-completion/**, share/doc/logodds/**]
    requirements:
      ignore_run_exports:
        by_name: [qt6-main, libgl]
    tests:
      - script:
          - logodds-cli example --files .
          - logodds-cli derive families.sto --method pfasum --threshold 60 -o mine.mat
          - logodds-cli coverage library.fa --matrix mine.mat

  - package:
      name: logodds
    inherit: programs
    build:
      files: [bin/logodds, share/man/man1/logodds.1.gz, share/applications/logodds.desktop, share/mime/packages/logodds.xml,
              share/metainfo/org.logodds.*, share/icons/hicolor/scalable/apps/logodds.svg]
    requirements:
      run: ["${{ pin_subpackage('logodds-cli', exact=True) }}"]
    tests:
      - script: QT_QPA_PLATFORM=offscreen logodds --version

about:
  license: GPL-3.0-or-later
  license_file: LICENSE
  summary: Workbench for substitution matrices
