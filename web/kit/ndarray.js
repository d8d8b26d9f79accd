/** numpy's arrays as the page sees them: flat data in row order, with a shape. */

export const TYPED_ARRAYS = {
  bool: Uint8Array,
  uint8: Uint8Array,
  int8: Int8Array,
  uint16: Uint16Array,
  int16: Int16Array,
  uint32: Uint32Array,
  int32: Int32Array,
  float32: Float32Array,
  float64: Float64Array,
};

/**
 * @typedef {keyof typeof TYPED_ARRAYS} Dtype
 * @typedef {{dtype: Dtype, shape: number[], data: InstanceType<typeof TYPED_ARRAYS[Dtype]>}} NdArray
 */

/**
 * @param {ArrayLike<number>} values @param {number[]} [shape] @param {Dtype} [dtype]
 * @returns {NdArray}
 */
export const ndarray = (values, shape = [values.length], dtype = "float32") => ({
  dtype,
  shape,
  data: new TYPED_ARRAYS[dtype](values),
});

/** `array[index]`, sharing its data. @param {NdArray} array @param {number} index @returns {NdArray} */
export function at({ dtype, shape, data }, index) {
  const length = data.length / shape[0];
  return {
    dtype,
    shape: shape.slice(1),
    data: data.subarray(index * length, (index + 1) * length),
  };
}

/** @param {NdArray} array @param {number[]} shape @returns {NdArray} */
export const reshape = (array, shape) => ({ ...array, shape });

/** The least and the greatest finite value. @param {ArrayLike<number>} values */
export function extent(values) {
  let [low, high] = [Infinity, -Infinity];
  for (let index = 0; index < values.length; index++) {
    if (!Number.isFinite(values[index])) continue;
    low = Math.min(low, values[index]);
    high = Math.max(high, values[index]);
  }
  return /** @type {[number, number]} */ (low > high ? [0, 0] : [low, high]);
}

/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));
