select * from {{ source('files', 'file_notes') }}
