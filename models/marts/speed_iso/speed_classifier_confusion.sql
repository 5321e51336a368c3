select * from {{ unbundle(ref('fit_speed_iso__classifiers'), 'confusion') }}
