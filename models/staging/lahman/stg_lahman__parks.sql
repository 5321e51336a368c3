select
    park,
    park_name
from {{ source('lahman', 'lahman_parks') }}
