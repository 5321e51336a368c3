models:
  - name: speed_classifier_scores
    description: >-
      One row per classifier of the article's twelve, scored on the latest season. Empty unless the
      build set speed_compare_classifiers.
    data_tests:
      - grain:
          arguments:
            columns: [classifier]
    columns:
      - name: classifier
        data_type: varchar
        description: The learner; `_pca` marks those fitted after PCA and undersampling.
      - name: family
        data_type: varchar
        description: >-
          The article's set: `plain`, `pca_undersampled` or `forest`.
      - name: season
        data_type: integer
        description: The season scored.
      - name: fitted_on
        data_type: varchar
        description: The earlier seasons that trained the model, or `cross-fitted`.
      - name: hits
        data_type: integer
        description: Hits scored.
      - name: precision
        data_type: double
        description: Precision, averaged over the classes by their hits.
      - name: recall
        data_type: double
        description: Recall, averaged likewise, which is also accuracy.
      - name: f1
        data_type: double
        description: F1, averaged likewise.
      - name: roc_auc
        data_type: double
        description: One-against-rest area under the ROC curve, averaged likewise.
      - name: kappa
        data_type: double
        description: Cohen's kappa.
      - name: log_loss
        data_type: double
        description: Mean log loss, in nats a hit.
      - name: single_recall
        data_type: double
        description: Share of singles labelled as singles.
      - name: double_recall
        data_type: double
        description: Share of doubles labelled as doubles.
      - name: triple_recall
        data_type: double
        description: Share of triples labelled as triples.
