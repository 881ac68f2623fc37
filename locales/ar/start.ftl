loading = جارٍ التحميل …
no-script = يحتاج Nimlab إلى JavaScript، وهو معطّل في هذا المتصفح.
no-wasm = يحتاج Nimlab إلى WebAssembly، وهو غير متوفر أو معطّل في هذا المتصفح. جرّب إصدارًا حديثًا من Chrome أو Edge أو Firefox أو Safari، أو اطلب من فريق التقنية في مدرستك السماح بتشغيل WebAssembly.
too-old = هذا المتصفح قديم جدًا. يحتاج Nimlab على الأقل إلى الإصدار 96 من Chrome أو Edge، أو إلى Firefox 113 أو Safari 16.4.
cut-short = لم يصل إلا جزء من Nimlab. أعد تحميل الصفحة.
crashed = عذرًا، حدث خلل في Nimlab نفسه. ما حُفظ على هذا الجهاز باقٍ كما هو.
reload = إعادة التحميل
reload-afresh = إعادة التحميل دون فتح العمل المحفوظ
