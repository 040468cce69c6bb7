// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (start: float32, rank 0, step: float32, rank 0)
__kernel __attribute__((vec_type_hint(float4))) void portable_c22485245b285592033c2bdf(
    int n1,
    __global const float* restrict a2,
    __global const float* restrict a1,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = (float)i3;
    float v5 = a2[0];
    float v6 = a1[0];
    float v7 = v4 * v5 + v6;
    a0[i3] = v7;
}

// Check 1, backward (start: float32, rank 0, step: float32, rank 0)
__kernel __attribute__((vec_type_hint(float4))) void portable_6a0e188c3a90e7b038b78de0(
    int n6,
    __global const float* restrict a2,
    __global float* restrict a0,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= 1) return;
    const int i2 = group * (int)get_local_size(0) + item;
    float acc3 = 0.0f;
    float acc4 = 0.0f;
    for (int i5 = 0; i5 < n6; i5 += 1) {
        float v7 = a2[i5];
        acc3 = acc3 + v7;
        float v8 = (float)i5;
        acc4 = v7 * v8 + acc4;
    }
    a0[0] = acc3;
    a1[0] = acc4;
}
