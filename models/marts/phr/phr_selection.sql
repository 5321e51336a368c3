select * from {{ unbundle(ref('fit_phr__regression'), 'steps') }}
