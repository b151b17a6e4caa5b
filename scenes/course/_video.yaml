extends: _course.yaml
size: [1280, 720]
