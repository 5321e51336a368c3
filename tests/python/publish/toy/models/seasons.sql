select * from {{ ref('swings') }}
