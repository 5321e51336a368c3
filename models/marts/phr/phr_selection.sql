select * from {{ unbundle(ref('phr_fit'), 'steps') }}
