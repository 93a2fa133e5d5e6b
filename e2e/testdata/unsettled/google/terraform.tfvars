time_zone = "Asia/Calcutta"
