use super::class_en::*;

wordings!(CLASS: Class, super::de::LOCALE, {
    title = "Class",
});

wordings!(TEACHERS: Teachers, super::de::LOCALE, {
    title = "Teachers",
});
