select
    lahman_id,
    bbref_id,
    retro_id,
    first_name,
    last_name,
    birth_date,
    bats,
    throws,
    debut
from {{ lahman_rows('lahman_people', 'lahman_id') }}
