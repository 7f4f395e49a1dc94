commons:
  clerk:
    trigger: parallel
    do:
      - if: frame == 1
        then:
          - log: open
      - if: pressed("earn")
        then:
          - let: wage = 5
          - log: working
          - set: 所持金 += wage
          - log: earned ${所持金}
      - if: pressed("report")
        then:
          - log: report ${greeting} ${所持金}
      - if: pressed("leave")
        then:
          - quit
