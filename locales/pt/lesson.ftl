numbered = Aula { $number }: { $title }
step-of = Etapa { $step } de { $steps }
count = Feito: { $done } de { $all }
back = Voltar
next = Avançar →
skip = Pular →
next-slide = Avançar
this-lesson = Esta aula
skip-step = Pular esta etapa
start-again = Recomeçar a aula
start-again-warning = Suas respostas, sua frase e suas estrelas desta aula serão apagadas, e você recebe uma máquina nova.
leave = Sair da aula
projector = Tela do projetor
pupils-view = Tela dos alunos
set-aside = A aula salva está danificada ou é de um Nimlab mais novo. Ela ficou guardada à parte, e este é um novo começo.
tried-enough = **Valeu o esforço!** Essa era difícil. Toque em Avançar.
no-class-machine = **Escaneie o novo código do professor.** Sem código? Jogue contra a sua máquina.
record =
    { $games ->
        [one] **Seu recorde: { $games } partida.**
       *[other] **Seu recorde: { $games } partidas.**
    }
guessed = **Palpite feito! Vamos descobrir.** Toque em Avançar.
you-guessed = Seu palpite foi “{ $guess }”.
right = **Acertou!** { $why }
wrong = **Não é bem isso.** { $why } Tente de novo.
sentence-task = **Complete a frase** com suas palavras.
hand-in-task = Digite o nome da equipe. **Copie a linha** para o professor.
pooled = **Cole a linha** onde o professor pedir. Depois olhe para o telão.
handed-in = **Cole a linha** onde o professor pedir, e pronto!
join = Um aparelho por dupla. **Escaneie o código ou abra o link.**
on-your-device = Etapa { $step }, no seu aparelho
discuss = **Conversem:** { $question }
merge = Todas as máquinas de vocês viram **uma só**.
share-back = **Escaneie este código** para receber a máquina da turma.
nothing-merged = Nenhuma máquina foi entregue, então cada dupla continua com a sua.
results = **O que respondemos?**
