alerts-failing = Peringatan tidak sampai ke { $name }.
alerts-heartbeat-failing = Heartbeat tidak sampai ke tujuan.
alerts-fault-refused = Tujuan menolak permintaan.
alerts-fault-unreachable = Tujuan tidak dapat dijangkau.
alerts-fault-timeout = Tujuan tidak menjawab tepat waktu.
alerts-fault-command = Perintahnya gagal.
alerts-fault-secret = Alamat atau tokennya tidak dapat dipakai.
