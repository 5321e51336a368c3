models:
  - name: stg_files__files
    description: One row, which says whether the files are the simulated league's.
  - name: stg_files__notes
    description: One row per file and thing that its reader set aside.
  - name: stg_files__held_back
    description: One row per kind of file of which as_of leaves rows out.
