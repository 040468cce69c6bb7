// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_94486f89a27ef4bcb950dffd(
    int n1,
    __global const float* restrict a1,
    float s0,
    float s1,
    float s2,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    int v5 = isnan(v4) != 0;
    int v6 = isinf(v4) != 0;
    int v7 = !v6;
    int v8 = v4 > 0.0f;
    float v9 = v8 ? s1 : s2;
    float v10 = v7 ? v4 : v9;
    float v11 = v5 ? s0 : v10;
    a0[i3] = v11;
}

// Check 1, backward (x: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_73a055add956a8ef15694dd6(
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
    int v5 = isnan(v4) != 0;
    int v6 = !v5;
    int v7 = isinf(v4) != 0;
    int v8 = !v7;
    int v9 = v6 & v8;
    float v10 = a2[i3];
    float v11 = v9 ? v10 : 0.0f;
    a0[i3] = v11;
}
