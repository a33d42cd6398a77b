"""The views of the teacher's page and the homework page. They run in the browser."""
