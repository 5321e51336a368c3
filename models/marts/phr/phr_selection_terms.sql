select * from {{ unbundle(ref('phr_fit'), 'step_terms') }}
