select max(season) as season
from {{ ref('feat_speed_iso__hits') }}
having count(*) > 0
