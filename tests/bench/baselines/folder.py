"""The baseline on the host: python folder.py MODEL PHOTO..., in onnxruntime on one thread."""

import sys

import numpy as np
import onnxruntime
from PIL import Image

SIDE = 640

options = onnxruntime.SessionOptions()
options.intra_op_num_threads = options.inter_op_num_threads = 1
session = onnxruntime.InferenceSession(sys.argv[1], options)
for path in sys.argv[2:]:
    with Image.open(path) as photo:
        scaled = photo.convert("RGB").resize((SIDE, SIDE), Image.Resampling.BILINEAR)
    planes = np.asarray(scaled).transpose(2, 0, 1)[None].astype(np.float32, order="C") / 255
    session.run(None, {session.get_inputs()[0].name: planes})
