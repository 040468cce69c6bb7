// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_1c5219c16b689f5327a188f9(
    int n1,
    int n8,
    __global const float* restrict a2,
    int n9,
    __global long* restrict a0,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = ((float)INFINITY);
    int acc5 = 0;
    float acc6 = ((float)INFINITY);
    for (int i7 = 0; i7 < n8; i7 += 1) {
        int v10 = i3 * n9 + i7;
        float v11 = a2[v10];
        int v12 = (!(acc4 <= v11)) & (acc4 == acc4);
        acc4 = v12 ? v11 : acc4;
        acc5 = v12 ? i7 : acc5;
        acc6 = ((acc6 < v11) | (acc6 != acc6)) ? acc6 : v11;
    }
    long v13 = (long)acc5;
    a0[i3] = v13;
    a1[i3] = acc6;
}

// Check 1, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_bb1bb913fe49bf37bdb26ae3(
    int n1,
    int n4,
    int n6,
    __global const long* restrict a1,
    __global const float* restrict a2,
    __global float* restrict a0,
    int n12
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    long v8 = a1[v5];
    int v9 = (long)v7 == v8;
    float v10 = a2[v5];
    float v11 = v9 ? v10 : 0.0f;
    int v13 = v5 * n12 + v7;
    a0[v13] = v11;
}
