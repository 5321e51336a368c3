select
    park,
    park_name
from {{ lahman_rows('lahman_parks', 'park') }}
