models:
  - name: qa_files__retrosheet_issues
    description: Games that are left out as another league's, or because their game log disagrees.
  - name: qa_files__disagreements
    description: One row per game and figure on which two sources differ.
  - name: qa_files__export_issues
    description: What became of each Savant export's rows.
