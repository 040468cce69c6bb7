// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_6beb16939cf1ee26dd288c84(
    int n1,
    int n4,
    int n6,
    int n12,
    __global const float* restrict a2,
    int n13,
    int n14,
    __global long* restrict a0,
    int n19,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = ((float)-INFINITY);
    int acc9 = 0;
    float acc10 = ((float)-INFINITY);
    for (int i11 = 0; i11 < n12; i11 += 1) {
        int v15 = v5 * n13 + i11 * n14 + v7;
        float v16 = a2[v15];
        int v17 = (!(acc8 >= v16)) & (acc8 == acc8);
        acc8 = v17 ? v16 : acc8;
        acc9 = v17 ? i11 : acc9;
        acc10 = ((acc10 > v16) | (acc10 != acc10)) ? acc10 : v16;
    }
    long v18 = (long)acc9;
    int v20 = v5 * n19 + v7;
    a0[v20] = v18;
    a1[v20] = acc10;
}

// Check 1, backward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_e42adf8366ee5bea72791764(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    __global const long* restrict a1,
    int n12,
    __global const float* restrict a2,
    __global float* restrict a0,
    int n18,
    int n19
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
    long v14 = a1[v13];
    int v15 = (long)v9 == v14;
    float v16 = a2[v13];
    float v17 = v15 ? v16 : 0.0f;
    int v20 = v5 * n18 + v9 * n19 + v11;
    a0[v20] = v17;
}
