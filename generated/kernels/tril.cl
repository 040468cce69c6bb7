// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_611047463fd3b0e3c4c44f14(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    __global const float* restrict a1,
    int n12,
    int n13,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    int v14 = v5 * n12 + v9 * n13 + v11;
    int v15 = v9 - v11;
    int v16 = v15 >= (-1);
    float v17 = v16 ? a1[v14] : (float)0;
    a0[v14] = v17;
}

// Check 1, backward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_908ce72aac38df71b1920da5(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    __global const float* restrict a1,
    int n14,
    int n15,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    int v12 = v9 - v11;
    int v13 = v12 >= (-1);
    int v16 = v5 * n14 + v9 * n15 + v11;
    float v17 = a1[v16];
    float v18 = v13 ? v17 : 0.0f;
    a0[v16] = v18;
}
