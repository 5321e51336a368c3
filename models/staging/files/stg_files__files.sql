select
    path,
    is_simulated
from {{ source('files', 'files') }}
