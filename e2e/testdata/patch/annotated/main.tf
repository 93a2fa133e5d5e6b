provider "kubernetes" {
  ignore_annotations = [
    "^backup\\.orchard\\.test/", # written nightly
  ]
}

resource "kubernetes_namespace_v1" "annotated" {
  metadata {
    name = "annotated"
  }
}
