// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (g: float32, rank 1, norm: float32, rank 0)
__kernel __attribute__((vec_type_hint(float4))) void portable_c19767e49d15db3015e5d757(
    int n1,
    __global float* restrict a0,
    float s0,
    __global const float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a0[i3];
    float v5 = a1[0];
    float v6 = v5 + 1e-06f;
    float v7 = s0 / v6;
    float v8 = ((v7 < 1.0f) | (v7 != v7)) ? v7 : 1.0f;
    float v9 = v4 * v8;
    a0[i3] = v9;
}
