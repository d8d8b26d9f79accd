/** For each rule, its formulas and the Python that does the same. */

const RULES = "glassplate.hopfield.rules";
const NETWORKS = "glassplate.hopfield.networks";

const SIGN_UNITS = {
  update: String.raw`x_i \leftarrow \operatorname{sgn}\Big(\sum_j w_{ij}\,x_j\Big)`,
  energy: String.raw`E = -\tfrac12\,x^\top W x`,
  updateCode: [`${NETWORKS}:Network.sums`, `${NETWORKS}:SignNetwork.activate`],
  energyCode: `${NETWORKS}:SignNetwork.energy`,
};

export const MATHS = {
  hebb: {
    ...SIGN_UNITS,
    learning: [String.raw`w_{ij} = \frac1n \sum_\mu \xi_i^\mu \xi_j^\mu,\quad w_{ii} = 0`],
    learningCode: `${RULES}:hebb`,
  },
  storkey: {
    ...SIGN_UNITS,
    learning: [
      String.raw`\Delta w_{ij} = \tfrac1n\,(\xi_i \xi_j - \xi_i h_{ji} - h_{ij} \xi_j)`,
      String.raw`h_{ij} = \sum_{k \ne i, j} w_{ik}\,\xi_k`,
    ],
    learningCode: `${RULES}:storkey`,
  },
  "pseudo-inverse": {
    ...SIGN_UNITS,
    learning: [String.raw`W = X^+ X,\quad w_{ii} = 0`],
    learningCode: `${RULES}:pseudo_inverse`,
  },
  newhop: {
    update: String.raw`x \leftarrow \operatorname{clip}(W x + b,\,-1,\,1)`,
    energy: String.raw`E = \tfrac12\,x^\top (I - W)\,x - b^\top x`,
    learning: [
      String.raw`W = e^{h} P + e^{-\tau h} Q,\quad Q = I - P`,
      String.raw`b = \tfrac{1 + \tau}{\tau}\,(1 - e^{-\tau h})\,Q z`,
    ],
    updateCode: [`${NETWORKS}:Network.sums`, `${NETWORKS}:SaturatingNetwork.activate`],
    energyCode: `${NETWORKS}:SaturatingNetwork.energy`,
    learningCode: `${RULES}:newhop`,
  },
  modern: {
    update: String.raw`x \leftarrow X^\top \operatorname{softmax}(\beta X x)`,
    energy: String.raw`E = \tfrac12\,x^\top x - \tfrac1\beta \log \sum_\mu e^{\beta\,\xi^\mu \cdot x}`,
    learning: [String.raw`W = X^\top`],
    updateCode: [`${NETWORKS}:ModernNetwork.scores`, `${NETWORKS}:ModernNetwork.signals`],
    energyCode: `${NETWORKS}:ModernNetwork.energy`,
    learningCode: `${NETWORKS}:modern`,
  },
};
