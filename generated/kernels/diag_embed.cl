// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_6ff6ca76a64ae6d4a2089d09(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    __global const float* restrict a1,
    int n12,
    __global float* restrict a0,
    int n19,
    int n20
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    int v13 = v5 * n12 + v9 + (-1);
    int v14 = v9 - v11;
    int v15 = v14 == 1;
    int v16 = v9 >= 1;
    int v17 = v15 & v16;
    float v18 = v17 ? a1[v13] : (float)0;
    int v21 = v5 * n19 + v9 * n20 + v11;
    a0[v21] = v18;
}

// Check 1, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_a9e3d583591fd0987625fa0e(
    int n1,
    int n4,
    int n6,
    int n10,
    __global const float* restrict a1,
    int n13,
    int n14,
    int n15,
    __global float* restrict a0,
    int n19
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    for (int i9 = 0; i9 < n10; i9 += 1) {
        int v11 = v7 - i9;
        int v12 = v11 == 0;
        int v16 = v5 * n13 + v7 * n14 + i9 + n15;
        float v17 = a1[v16];
        float v18 = v12 ? v17 : 0.0f;
        acc8 = acc8 + v18;
    }
    int v20 = v5 * n19 + v7;
    a0[v20] = acc8;
}
