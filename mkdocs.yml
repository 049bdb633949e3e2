site_name: hedgerow
site_description: Fast classical classifiers, and one command that says which to use
theme:
  name: material
  font: false
  features: [content.code.copy, navigation.sections]
markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: { permalink: true, toc_depth: 3 }
plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [src]
          options:
            force_inspection: true # some docstrings share their text at import time
            docstring_style: numpy
            docstring_options: { warn_missing_types: false, warn_unknown_params: false }
            docstring_section_style: list
            extensions: [tools/api_reference.py]
            filters: ["!^_", "!_$", "!^[gs]et_params$", "!^set_.*_request$", "!^get_metadata_routing$"]
            heading_level: 3
            inherited_members: true
            merge_init_into_class: true
            separate_signature: true
            show_bases: false
            show_root_full_path: true
            show_root_heading: true
            show_source: false
nav:
  - Overview: index.md
  - A fraud problem: fraud.md
  - Choosing a model:
      - comparing.md
      - tables.md
      - columns.md
      - features.md
      - cluster.md
  - Using a model:
      - predicting.md
      - explaining.md
      - deploying.md
      - model-file.md
  - Estimators:
      - migrating.md
      - svm.md
      - trees.md
      - adaboost.md
      - logitboost.md
      - neighbors.md
      - neural-network.md
      - output-codes.md
      - calibration.md
      - cascades.md
      - detection.md
      - demos.md
  - Reference:
      - command-line.md
      - api.md
      - benchmarks.md
      - architecture.md
