locals {
  presses = {
    strong = { hydraulic = true, bar = 900 }
    slack  = { hydraulic = true, bar = 0 }
  }
}

# Each breaks another rule of its definition.
resource "kubernetes_manifest" "press" {
  for_each = local.presses
  manifest = {
    apiVersion = "cider.test/v1"
    kind       = "Press"
    metadata   = { name = each.key, namespace = "mill" }
    spec       = each.value
  }
}

# The server stores the rest, but not as they were sent.
resource "kubernetes_manifest" "limits" {
  manifest = {
    apiVersion = "v1"
    kind       = "ResourceQuota"
    metadata   = { name = "limits", namespace = "mill" }
    spec       = { hard = { cpu = "2000m", memory = "4096Mi" } }
  }
}

resource "kubernetes_manifest" "service" {
  manifest = {
    apiVersion = "v1"
    kind       = "Service"
    metadata   = { name = "taps", namespace = "mill" }
    spec = {
      type                     = "ExternalName"
      externalName             = "taps.cider.test"
      publishNotReadyAddresses = false
    }
  }
  # service fix
}

resource "kubernetes_manifest" "login" {
  manifest = {
    apiVersion = "v1"
    kind       = "Secret"
    metadata   = { name = "login", namespace = "mill" }
    stringData = { password = "quince-and-medlar-9137" }
  }
  # login fix
}
