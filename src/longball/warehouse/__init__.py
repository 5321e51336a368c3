"""All that touches dbt or the database files: the plugin, reuse of work, and publishing."""
