// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_e4355c99a6a2742f26fe5fd5(
    int n1,
    int n6,
    __global float* restrict a0,
    int n8,
    __global const float* restrict a1,
    int n12
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    for (int i5 = 0; i5 < n6; i5++) {
        int v7 = i5 >= 1;
        int v9 = i3 * n8 + i5 + (-1);
        float v10 = v7 ? a0[v9] : (float)0;
        float v11 = v7 ? v10 : 1.0f;
        int v13 = i3 * n12 + i5;
        float v14 = a1[v13];
        float v15 = v11 * v14;
        a0[v13] = v15;
    }
}

// Check 1, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_23ffb684035bd2fe97cacfd7(
    int n1,
    int n6,
    int n7,
    __global float* restrict a0,
    int n9,
    int n11,
    __global const float* restrict a2,
    __global const float* restrict a1,
    int n15
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    for (int i5 = 0; i5 < n6; i5++) {
        int v8 = - i5 + n7;
        int v10 = i3 * n9 + v8 + 1;
        int v12 = v8 < n11;
        float v13 = v12 ? a0[v10] : (float)0;
        float v14 = v12 ? a2[v10] : (float)0;
        int v16 = i3 * n15 + v8;
        float v17 = a1[v16];
        float v18 = v13 * v14 + v17;
        a0[v16] = v18;
    }
}

// Check 1, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_5354bb5125b06c7d4777dfe4(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a1,
    int n8,
    __global const float* restrict a2,
    int n12,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = v5 * n8 + v7;
    float v10 = a1[v9];
    int v11 = v7 >= 1;
    int v13 = v5 * n12 + v7 + (-1);
    float v14 = v11 ? a2[v13] : (float)0;
    float v15 = v11 ? v14 : 1.0f;
    float v16 = v10 * v15;
    a0[v9] = v16;
}
