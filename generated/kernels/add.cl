// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (a: float32, rank 3, b: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_33a9cb1a2247544645682506(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    __global const float* restrict a1,
    int n12,
    __global const float* restrict a2,
    __global float* restrict a0,
    int n17,
    int n18
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    int v13 = v5 * n12 + v11;
    float v14 = a1[v13];
    float v15 = a2[v9];
    float v16 = v14 + v15;
    int v19 = v5 * n17 + v9 * n18 + v11;
    a0[v19] = v16;
}

// Check 1, backward (a: float32, rank 3, b: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_5b80f7cae17cf05a356c7561(
    int n1,
    int n4,
    int n6,
    int n10,
    __global const float* restrict a1,
    int n11,
    int n12,
    __global float* restrict a0,
    int n15
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    for (int i9 = 0; i9 < n10; i9 += 1) {
        int v13 = v5 * n11 + i9 * n12 + v7;
        float v14 = a1[v13];
        acc8 = acc8 + v14;
    }
    int v16 = v5 * n15 + v7;
    a0[v16] = acc8;
}

// Check 1, backward (a: float32, rank 3, b: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_8d21cbbc73154e915976d3b6(
    int n1,
    int n6,
    int n8,
    __global const float* restrict a1,
    int n9,
    int n10,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    for (int i5 = 0; i5 < n6; i5 += 1) {
        for (int i7 = 0; i7 < n8; i7 += 1) {
            int v11 = i5 * n9 + i3 * n10 + i7;
            float v12 = a1[v11];
            acc4 = acc4 + v12;
        }
    }
    a0[i3] = acc4;
}

// Check 2, forward (a: int32, rank 2, b: int32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_5d52695c2463048ca0c89e67(
    int n1,
    int n4,
    int n6,
    __global const int* restrict a2,
    __global const int* restrict a1,
    int n9,
    __global int* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    long v8 = (long)(a2[v7]);
    int v10 = v5 * n9 + v7;
    long v11 = (long)(a1[v10]);
    long v12 = v8 + v11;
    int v13 = (int)v12;
    a0[v10] = v13;
}
