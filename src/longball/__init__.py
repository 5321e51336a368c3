"""A baseball analytics warehouse: dbt and DuckDB over Statcast and Retrosheet files."""
