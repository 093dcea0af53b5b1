apiVersion: backstage.io/v1alpha1
kind: Location
metadata:
  name: tofu-workspace-templates
  description: Templates that add and retire apps with a TofuWorkspace
spec:
  targets:
    - ./add-workspace/template.yaml
    - ./create-app/template.yaml
    - ./add-environment/template.yaml
    - ./retire-app/template.yaml
