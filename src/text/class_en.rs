messages!(CLASS: Class {
    title = "Class",
});

messages!(TEACHERS: Teachers {
    title = "Teachers",
});
