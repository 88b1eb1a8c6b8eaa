halflight-answers: 1
lesson: "version1.yaml"
student: "s1042"
seed: "s1042"
shape: "7cd1d032ef41"
answers:
  - {question: 1, typed: "0,1"}
  - {question: 2, typed: "b"}
  - {question: 2, typed: "a"}
  - {question: 3, typed: "albedo * light * atten * saturate(dot(N, L))"}
  - {question: 4, shown: true}
