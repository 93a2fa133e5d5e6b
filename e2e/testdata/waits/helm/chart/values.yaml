tag: "1.4"
hookTag: ""
licence: ""
