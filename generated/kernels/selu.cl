// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_0315256bcd77fac12268a98b(
    int n1,
    __global const float* restrict a1,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    int v5 = v4 > 0.0f;
    float v6 = expm1(v4);
    float v7 = 1.6732632f * v6;
    float v8 = v5 ? v4 : v7;
    float v9 = 1.050701f * v8;
    a0[i3] = v9;
}

// Check 1, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_cf5e452fee0e149b71a6c93c(
    int n1,
    __global const float* restrict a1,
    __global const float* restrict a2,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    int v5 = v4 > 0.0f;
    float v6 = a2[i3];
    float v7 = v6 * 1.050701f;
    float v8 = v5 ? v7 : 0.0f;
    int v9 = !v5;
    float v10 = v7 * 1.6732632f;
    float v11 = exp(v4);
    float v12 = v10 * v11;
    float v13 = v9 ? v12 : 0.0f;
    float v14 = v8 + v13;
    a0[i3] = v14;
}
