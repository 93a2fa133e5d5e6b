pager = "https://pager.example/planted/ring"
