select distinct is_simulated from {{ source('files', 'files') }}
