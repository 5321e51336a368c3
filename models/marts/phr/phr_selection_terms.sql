select * from {{ unbundle(ref('fit_phr__regression'), 'step_terms') }}
