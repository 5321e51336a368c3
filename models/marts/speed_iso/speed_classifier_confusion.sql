select * from {{ unbundle(ref('speed_classifier_fit'), 'confusion') }}
