models:
  - name: qa_files__disagreements
    description: One row per game and figure on which two sources differ.
  - name: qa_files__export_issues
    description: What became of each Savant export's rows.
