models:
  - name: seasons
    description: Ruth's "called shot"; 100% {of} it.
    config:
      tags: [published]
    columns:
      - name: hr
        description: |
          Home runs,
          on two lines.
        data_tests: [not_null]
