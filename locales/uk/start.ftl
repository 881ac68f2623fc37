loading = Завантаження…
no-script = Для Nimlab потрібен JavaScript, а в цьому браузері його вимкнено.
no-wasm = Для Nimlab потрібен WebAssembly, а в цьому браузері його немає або його вимкнено. Спробуй нову версію Chrome, Edge, Firefox чи Safari або попроси шкільного адміністратора дозволити WebAssembly.
too-old = Цей браузер застарий для Nimlab: потрібен щонайменше Chrome чи Edge 96, Firefox 113 або Safari 16.4.
cut-short = Завантажилася лише частина Nimlab. Онови сторінку.
crashed = Вибач, у Nimlab стався внутрішній збій. Усе збережене на цьому пристрої лишилося.
reload = Оновити
reload-afresh = Оновити, не відкриваючи збереженого
